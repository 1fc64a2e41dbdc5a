/** One for each table of the largest lesson, on devices shared by three. None is also a player's character. */
// biome-ignore format: a list of words
export const TABLE_ANIMALS = [
  "tiger", "panda", "dolphin", "giraffe", "penguin", "zebra", "lion", "koala", "peacock", "turtle",
  "kangaroo", "whale", "butterfly", "cheetah", "parrot", "horse", "eagle", "deer", "squirrel", "swan",
  "camel", "octopus", "bee", "rhino", "flamingo", "wolf", "seal", "crocodile", "falcon", "yak",
  "otter", "hedgehog", "llama", "gorilla", "hippo", "shark", "duck", "goat", "ostrich", "crab",
] as const;
type TableAnimal = (typeof TABLE_ANIMALS)[number];

export function animalOf(table: number): TableAnimal {
  return TABLE_ANIMALS[table] as TableAnimal;
}
