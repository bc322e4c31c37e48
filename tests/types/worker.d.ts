/** What wasm-bindgen generates for src/bin/worker.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(request: Uint8Array, file: Blob | undefined): Uint8Array<ArrayBuffer>;
};
