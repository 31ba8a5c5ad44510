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

// What follows `#` never leaves the browser.
const LINK = "#game=";

window.foxrookLinkTo = (text) => `${location.href.split("#")[0]}${LINK}${encodeURIComponent(text)}`;

window.foxrookLinkedText = () => {
  const text = location.hash.startsWith(LINK) ? new URLSearchParams(location.hash.slice(1)).get("game") : null;
  // A reload then resumes the game, and does not start it again.
  history.replaceState(null, "", location.href.split("#")[0]);
  return text;
};

window.addEventListener("hashchange", () => {
  if (location.hash.startsWith(LINK)) {
    location.reload();
  }
});

window.foxrookOwnSet = () => JSON.parse(textOf("set"));

window.foxrookPageWith = (set) => {
  const page = document.createElement("html");
  page.append(document.head.cloneNode(true), document.createElement("body"));
  const canvas = Object.assign(document.createElement("canvas"), { id: "board" });
  const message = Object.assign(document.createElement("p"), { id: "message" });
  const parts = [...document.body.childNodes].filter((node) => node instanceof HTMLScriptElement || node instanceof Comment);
  page.lastElementChild?.append(canvas, message, ...parts.map((node) => node.cloneNode(true)));
  // No text of the teacher's can end the element that holds it.
  page.querySelector("#set")?.replaceChildren(JSON.stringify(set).replaceAll("<", "\\u003c"));
  return `<!doctype html>\n${page.outerHTML}`;
};

// The app's shortcuts, which the browser would otherwise act on as well.
window.addEventListener(
  "keydown",
  (event) => {
    if (/^F[13]$/.test(event.key) || ((event.ctrlKey || event.metaKey) && /^[efgily]$/.test(event.key))) {
      event.preventDefault();
    }
  },
  { capture: true },
);

start().catch((/** @type {unknown} */ error) => {
  document.getElementById("message")?.replaceChildren(`${say("page-cannot-start")} ${error}`);
});
