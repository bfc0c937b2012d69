// Photos for tests that never draw one. They need no library, so workerd can make them too.

/** Eight pixels square, as libjpeg writes it. */
export const PLAIN_JPEG = atob(
  "/9j/2wBDAAYEBQYFBAYGBQYHBwYIChAKCgkJChQODwwQFxQYGBcUFhYaHSUfGhsjHBYWICwgIyYnKSopGR8tMC0oMCUoKSj/2wBDAQcHBwoIChMKChMoGhYaKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCgoKCj/wAARCAAIAAgDASIAAhEBAxEB/8QAFQABAQAAAAAAAAAAAAAAAAAAAAb/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/8QAFQEBAQAAAAAAAAAAAAAAAAAABQf/xAAUEQEAAAAAAAAAAAAAAAAAAAAA/9oADAMBAAIRAxEAPwCWAAqu/9k=",
);

/** Each number gives another file, by another entry in its first table. */
export function photoNumbered(number, name = undefined) {
  const jpeg = PLAIN_JPEG.slice(0, 20) + String.fromCharCode(1 + number) + PLAIN_JPEG.slice(21);
  return { kind: "photo", jpeg: btoa(jpeg), ...(name && { name }) };
}

export const faceNumbered = (number) => `[photo:${String(number).padStart(10, "0")}]`;

/** The fields of a `set-deck` request, in which each photo is its own twin. */
export function photoDeck(count, first = 0) {
  const numbers = Array.from({ length: count }, (_, place) => first + place);
  return {
    deck: { title: "The Smiths", pairs: numbers.map((number) => [faceNumbered(number), faceNumbered(number)]) },
    artwork: Object.fromEntries(numbers.map((number) => [faceNumbered(number), photoNumbered(number)])),
  };
}
