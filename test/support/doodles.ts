// Little pictures such as people draw in a hurry. Each word has two, by different hands.
import { seeded } from "../../src/games/random.ts";

const [BLACK, RED, ORANGE, YELLOW, GREEN, BLUE, PINK, BROWN] = [0, 1, 2, 3, 4, 5, 6, 7];

/** Each of `paths` is a stroke: "x y x y…", or "o x y width height" for an oval. */
const inked = (colour, ...paths) => paths.map((path) => ({ colour, path }));

const DOODLES = {
  giraffe: [
    [
      ...inked(ORANGE, "o 105 165 55 26", "135 148 168 45", "152 156 184 52", "o 190 38 24 13", "70 186 66 244"),
      ...inked(ORANGE, "90 190 92 246", "125 190 122 244", "145 184 152 244"),
      ...inked(
        BROWN,
        "180 26 176 8",
        "192 25 194 8",
        "o 90 163 6 5",
        "o 120 170 6 5",
        "o 160 105 3 5",
        "51 160 32 190",
      ),
      ...inked(BLACK, "194 35"),
    ],
    inked(BLACK, "60 240 62 190 170 188 174 240", "90 190 88 238", "62 190 70 30 30 40 32 20 72 14", "170 188 200 170"),
  ],
  cat: [
    [
      ...inked(
        BLACK,
        "o 128 135 78 68",
        "66 92 62 28 110 68",
        "148 68 196 30 192 95",
        "o 100 120 6 9",
        "o 156 120 6 9",
      ),
      ...inked(BLACK, "95 152 20 138", "95 162 24 178", "162 152 236 136", "162 162 232 180"),
      ...inked(PINK, "120 146 136 146 128 158 120 146"),
    ],
    inked(
      ORANGE,
      "o 140 150 62 30",
      "o 62 108 30 27",
      "42 88 40 58 60 80 80 56 84 90",
      "105 178 102 220",
      "128 180 128 222",
    )
      .concat(inked(ORANGE, "160 178 162 220", "184 170 190 216", "200 142 230 110 218 66"))
      .concat(inked(BLACK, "52 104", "72 104")),
  ],
  dog: [
    inked(BROWN, "o 120 145 66 30", "o 198 100 34 22", "178 84 160 126 180 122", "76 168 70 215", "100 174 100 218")
      .concat(inked(BROWN, "145 174 146 218", "168 166 178 212", "56 136 30 96"))
      .concat(inked(BLACK, "200 94", "o 232 100 3 3"), inked(RED, "214 120 216 142 226 138 222 118")),
    inked(BLACK, "o 128 120 52 62", "o 62 125 18 52", "o 194 125 18 52", "108 100", "148 100", "o 128 135 10 7").concat(
      inked(PINK, "114 160 116 205 140 205 142 160"),
    ),
  ],
  octopus: [
    inked(PINK, "o 128 76 52 52", "88 112 50 150 62 190 24 220", "108 126 92 170 106 205 84 242")
      .concat(
        inked(PINK, "134 128 142 175 128 210 150 244", "158 118 190 160 180 200 212 232", "174 98 226 122 236 176"),
      )
      .concat(inked(BLACK, "110 68", "146 68", "110 94 128 104 146 94")),
    inked(BLUE, "o 128 120 34 34", "98 104 30 60", "95 124 18 128", "104 146 44 208", "128 154 126 236").concat(
      inked(BLUE, "152 146 214 206", "162 120 240 116", "152 96 212 44", "126 86 122 18"),
    ),
  ],
  spider: [
    inked(
      BLACK,
      "128 6 128 105",
      "o 128 142 32 36",
      "100 125 62 92 30 120",
      "96 142 52 132 24 170",
      "100 162 62 174 48 220",
    )
      .concat(inked(BLACK, "156 125 194 92 226 120", "160 142 204 132 232 170", "156 162 194 174 208 220"))
      .concat(inked(RED, "118 148", "140 148")),
    inked(BROWN, "o 128 110 60 30", "80 130 60 200", "108 140 100 208", "148 140 158 208", "178 128 200 198").concat(
      inked(BLACK, "108 104", "148 104"),
    ),
  ],
  rocket: [
    inked(BLUE, "98 180 96 80 128 14 160 80 158 180 98 180", "96 140 62 196 98 180", "160 140 194 196 158 180").concat(
      inked(BLACK, "o 128 92 14 14"),
      inked(RED, "104 188 112 236 124 196 134 248 144 196 152 228 154 188"),
    ),
    inked(ORANGE, "40 214 170 44 226 28 214 88 62 228 40 214").concat(inked(YELLOW, "40 224 14 236", "50 232 34 250")),
  ],
  carrot: [
    inked(ORANGE, "92 74 164 74 130 244 92 74", "104 112 130 112", "126 150 146 150", "118 188 132 188").concat(
      inked(GREEN, "116 72 92 18", "128 72 130 10", "140 72 170 22"),
    ),
    inked(ORANGE, "22 220 160 66 200 110 22 220").concat(inked(GREEN, "176 80 190 24 196 76 238 44 200 96 244 96")),
  ],
  snail: [
    inked(
      BROWN,
      "110 132 126 120 134 142 106 158 82 130 104 92 150 96 170 146 136 188 72 180 50 124 84 64 156 62 192 120",
    ).concat(inked(GREEN, "20 204 196 204 226 160 214 128 194 150 176 190", "212 128 204 92", "222 132 238 98")),
    inked(BLACK, "o 120 130 50 50", "o 120 130 20 20", "30 184 226 184 228 140").concat(inked(RED, "228 128")),
  ],
};

/** One of a word's two pictures, with the many unsteady points that a finger gives. Any other word borrows one. */
export function doodle(word, hand = 0) {
  const random = seeded(`${word} ${hand}`);
  const all = Object.values(DOODLES);
  const drawn = (DOODLES[word] ?? all[Math.floor(random() * all.length)])[hand % 2];
  return drawn.map(({ colour, path }) => {
    const [phase, corners] = [random() * 7, cornersOf(path)];
    const points = corners.flatMap((corner, at) => pointsBetween(corners[at - 1] ?? corner, corner));
    const unsteady = ([x, y], at) => [x + 2.2 * Math.sin(at / 2.6 + phase), y + 2.2 * Math.cos(at / 3.3 + phase)];
    return { colour, points: points.flatMap(unsteady).map((value) => Math.max(0, Math.min(255, Math.round(value)))) };
  });
}

function cornersOf(path) {
  const numbers = path.match(/\d+/g).map(Number);
  if (!path.startsWith("o")) return numbers.flatMap((x, at) => (at % 2 ? [] : [[x, numbers[at + 1]]]));
  const [x, y, across, down] = numbers;
  return Array.from({ length: 18 }, (_, step) => [
    x + across * Math.cos(step * 0.385),
    y + down * Math.sin(step * 0.385),
  ]);
}

function pointsBetween([fromX, fromY], [x, y]) {
  const length = Math.max(1, Math.round(Math.hypot(x - fromX, y - fromY) / 12));
  return Array.from({ length }, (_, step) => [
    fromX + ((x - fromX) * (step + 1)) / length,
    fromY + ((y - fromY) * (step + 1)) / length,
  ]);
}

/** A deck whose words have doodles. */
export const DOODLE_WORDS = { title: "Doodles", pairs: Object.keys(DOODLES).map((word) => [word, word]) };
