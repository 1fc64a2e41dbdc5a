import type * as en from "../../en/start/boards.ts";

export const boards: typeof en.boards = {
  classic: "Cuento",
  garden: "Jardín",
  volcano: "Volcán",
  beach: "Playa",
  jungle: "Selva",
  candy: "Dulces",
  pirates: "Isla pirata",
  farm: "Granja",
  space: "Espacio",
  snow: "Pico nevado",
  castle: "Castillo",
  pond: "Estanque",
  toybox: "Juguetes",
};
