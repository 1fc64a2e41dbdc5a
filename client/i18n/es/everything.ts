import type * as en from "../en/everything.ts";

export const everything: typeof en.everything = {
  saveHeading: "Llévatelo",
  saveHint: "Un solo archivo para tenerlo a salvo o llevarlo a otro equipo.",
  save: "Guardar todo",
  saving: "Guardando…",
  leftOut: (kind, name) => `Quedó fuera, porque tiene daños: ${name} (${kind}).`,
  saved: "Guardado en tus descargas:",
  empty: "Todavía no hay nada que guardar.",
  operatorOnly: "Los resultados y las clases los guarda quien lleva el servidor.",
  loadHeading: "Tráelo aquí",
  loadHint: "Lo que cargues se suma a lo que ya hay. Elige un archivo guardado o suéltalo en esta página.",
  load: "Cargar un archivo",
  loading: "Cargando…",
  added: "Se añadió:",
  keptBoth: (names) => `Hay cambios aquí y en el archivo, así que se guardan las dos versiones: ${names}.`,
  ended: (count) => `Partidas a medias que se terminaron en otro sitio y ya están en los resultados: ${count}.`,
  nothingNew: "No se añadió nada. Ese archivo no trae nada nuevo para este dispositivo.",
  skipped: "Quedó fuera, porque solo puede cargarlo quien lleva un servidor:",
  stopped: "La carga se quedó a medias. Carga el archivo otra vez para terminar.",
  unchanged: "No ha cambiado nada.",
  tooLargeToSave: (megabytes) =>
    `Ocupa más de los ${megabytes} MB que caben en un archivo. Usa la copia de seguridad del servidor.`,
  oversized: (megabytes) =>
    `Ese archivo trae más de lo que se puede cargar. El límite es de ${megabytes} MB, o 64 MB si es JSON.`,
  problems: {
    unreadable: "No se pudo leer ese archivo.",
    foreign: "Ese archivo no se hizo con Guardar todo.",
    newer: "Ese archivo se guardó con una versión más nueva. Actualiza esta primero.",
    damaged: "Ese archivo está dañado o incompleto.",
    "long-name": "Un nombre de ese archivo es demasiado largo.",
    "bad-date": "Una fecha de ese archivo es imposible.",
    crowded: "Ese archivo trae más tableros, cuestionarios o listas de los que caben.",
  },
  kinds: {
    results: "Partidas terminadas",
    games: "Partidas a medias",
    board: "Tableros propios",
    set: "Listas de preguntas",
    class: "Listas de clase",
    lessons: "Informes de clase",
  },
};
