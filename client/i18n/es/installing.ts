import type * as en from "../en/installing.ts";

export const installing: typeof en.installing = {
  erases: "En la pantalla de inicio tus partidas están a salvo. Aquí se borran tras una semana sin entrar.",
  add: "Añadir a pantalla de inicio",
  how: "Toca el botón Compartir del navegador, un cuadrado con una flecha, y luego Añadir a pantalla de inicio. Desde entonces, abre el juego con su icono. No necesita red.",
  startsEmpty:
    "La app empieza vacía. Si tienes aquí partidas, tableros o preguntas, guárdalos antes en un archivo y cárgalo en la app.",
  saveFirst: "Guardar lo que hay aquí",
  playedBefore: "¿Has jugado en el navegador? Elige allí Guardar todo y carga aquí su archivo.",
  bring: "Cargar ese archivo",
};
