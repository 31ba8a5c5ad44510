// Unpacks the program that is embedded in the page, and starts it.

/**
 * @param {string} id
 * @returns {string}
 */
function textOf(id) {
  return document.getElementById(id)?.textContent ?? "";
}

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
  message?.replaceChildren(`Foxrook has stopped: ${cause}. Reload the page to go on from the last saved move.`);
  message?.removeAttribute("hidden");
};

document.getElementById("board")?.addEventListener("webglcontextlost", () => {
  window.foxrookStopped("the browser took its graphics away");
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
  document.getElementById("message")?.replaceChildren(`Foxrook could not start in this browser: ${error}`);
});
