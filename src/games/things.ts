// What players are asked to draw. Each line's things look alike when drawn in a hurry, so a deal takes a few from one line.
// A page has their names in its own language, in things.words.json.
export const LOOK_ALIKES: string[][] = [
  "cat, dog, cow, horse, sheep, pig, fox, lion, tiger",
  "giraffe, elephant, camel, zebra, dinosaur, dragon, unicorn, crocodile, kangaroo",
  "rabbit, mouse, bear, panda, monkey, squirrel, frog, hedgehog",
  "duck, chicken, owl, penguin, parrot, peacock, swan",
  "fish, shark, whale, dolphin, mermaid, submarine",
  "spider, octopus, crab, jellyfish, ant, bee, butterfly, ladybird, turtle",
  "snake, snail, caterpillar, banana, moon, rainbow, moustache, bridge, noodles",
  "apple, pear, strawberry, cherries, grapes, pineapple, watermelon, pumpkin, tomato",
  "sun, pizza, alarm clock, ball, doughnut, wheel, fried egg, planet, ring, spider web",
  "tree, flower, mushroom, umbrella, lollipop, balloon, palm tree, lamp, kite, flag, cactus",
  "mountain, volcano, tent, ice cream, carrot, rocket, crown, fire, star, lightning",
  "pencil, candle, toothbrush, fork, spoon, key, hammer, broom, guitar, scissors, comb, ladder",
  "car, bus, train, tractor, fire engine, bicycle, skateboard, plane, helicopter, boat",
  "ghost, robot, snowman, pirate, clown, witch, princess, baby, alien, monster, superhero, grandma",
  "hand, foot, sock, shoe, nose, ear, eye, tooth, glasses, hat, trousers",
  "house, castle, fridge, window, gift, book, television, phone, suitcase, traffic light",
  "chair, bed, sofa, toilet, bathtub, swing, slide",
  "cup, teapot, bucket, bottle, cake, burger, drum, bell",
].map((line) => line.split(", "));
