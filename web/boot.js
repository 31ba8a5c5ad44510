// Unpacks the program that is embedded in the page, and starts it.

/**
 * @param {string} id
 * @returns {string}
 */
function textOf(id) {
  return document.getElementById(id)?.textContent ?? "";
}

/** @type {Record<string, Record<string, string>>} */
const messages = JSON.parse(textOf("messages"));
const language = navigator.languages.map((tag) => tag.split("-")[0] ?? "").find((code) => code in messages) ?? "en";
document.documentElement.lang = language;

/**
 * @param {string} id
 * @returns {string}
 */
function say(id) {
  return messages[language]?.[id] ?? id;
}

document.getElementById("message")?.replaceChildren(say("page-starting"));

/** @returns {Promise<ArrayBuffer>} */
function unpackProgram() {
  const text = atob(textOf("program"));
  const packed = new Uint8Array(text.length).map((_, index) => text.charCodeAt(index));
  return new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer();
}

/** @returns {Promise<void>} */
async function start() {
  const program = await unpackProgram();
  // A page opened from a file may not load a second file, so a worker's script is made here.
  const workerScript = [textOf("glue"), ";onmessage = (event) => wasm_bindgen.initSync({ module: event.data });"];
  const workerUrl = URL.createObjectURL(new Blob(workerScript, { type: "text/javascript" }));
  window.foxrookWorker = () => {
    const worker = new Worker(workerUrl);
    worker.postMessage(program);
    return worker;
  };
  await wasm_bindgen({ module_or_path: program });
}

window.foxrookStopped = (cause) => {
  document.getElementById("board")?.remove();
  const message = document.getElementById("message");
  message?.replaceChildren(`${say("page-stopped")} (${cause})`);
  message?.removeAttribute("hidden");
};

document.getElementById("board")?.addEventListener("webglcontextlost", () => {
  window.foxrookStopped(say("page-no-graphics"));
});

window.foxrookCopy = async (text) => navigator.clipboard.writeText(text);

window.foxrookWarnBeforeLeaving = (warns) => {
  window.onbeforeunload = warns ? (event) => event.preventDefault() : null;
};

// The app's shortcuts, which the browser would otherwise act on as well.
window.addEventListener(
  "keydown",
  (event) => {
    if (event.key === "F1" || ((event.ctrlKey || event.metaKey) && /^[efgily]$/.test(event.key))) {
      event.preventDefault();
    }
  },
  { capture: true },
);

start().catch((/** @type {unknown} */ error) => {
  document.getElementById("message")?.replaceChildren(`${say("page-cannot-start")} ${error}`);
});
