// Preloaded, this makes the built command take itself for the one-file program.
const pages = JSON.stringify({ "client/index.html": btoa("The packed page") });
Object.assign(require("node:sea"), { isSea: () => true, getAsset: () => pages });
