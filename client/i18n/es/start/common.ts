import type * as en from "../../en/start/common.ts";

export const common: typeof en.common = {
  title: "Serpientes y escaleras",
  back: "Atrás",
  close: "Cerrar",
  cancel: "Cancelar",
  done: "Listo",
  delete: "Borrar",
  home: "Inicio",
  language: "Idioma",
  sound: "Sonido",
  fullScreen: "Pantalla completa",
  loading: "Un momento…",
  justNow: "ahora mismo",
  ownBoard: "Mi tablero",
  comma: ", ",
  room: (code) => `Sala ${code}`,
  lesson: (code) => `Clase ${code}`,
  print: "Imprimir",
  allMuted: "El sonido está apagado en todos los dispositivos.",
};

export const characters: typeof en.characters = {
  fox: "Zorro",
  frog: "Rana",
  rabbit: "Conejo",
  owl: "Búho",
  cat: "Gato",
  elephant: "Elefante",
  bear: "Oso",
  chick: "Pollito",
  robot: "Robot",
  bolt: "Tuerca",
  gizmo: "Chispa",
};

export const trouble: typeof en.trouble = {
  offline: "Se perdió la conexión. Reintentando…",
  blocked: "Este navegador no deja guardar. Puedes jugar, pero aquí no se recordará nada.",
  full: "Este navegador no tiene más espacio. Puedes jugar, pero aquí no se recordará nada nuevo.",
  setsNotKept:
    "Las listas de preguntas no se están guardando con seguridad: su espacio en este navegador está bloqueado o lleno. Aun así puedes jugar.",
  damaged: "Algunos datos guardados estaban dañados. Se han puesto aparte y el resto está a salvo.",
  cannotSave: "El servidor no puede guardar: quizá su disco está lleno. El juego seguirá cuando pueda.",
  unsent: "Tus últimos cambios aún no han llegado al servidor. Deja esta página abierta.",
  bothKept: "También se cambió en otro sitio, así que se guardan las dos versiones.",
  notDeleted: "Se cambió en otro sitio, así que no se ha borrado.",
  crashed: "Uy, algo salió mal",
  gameIsSafe: "Tu partida está guardada.",
  reload: "Volver al juego",
  gone: "Esta partida ya no está guardada aquí.",
};
