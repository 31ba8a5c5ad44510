/** Defined by the code that wasm-bindgen generates. */
declare function wasm_bindgen(options: { module_or_path: ArrayBuffer }): Promise<unknown>;

interface Window {
  /** Called by the program when it has long work to do. */
  foxrookWorker: () => Worker;
}
