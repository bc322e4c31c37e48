/** What wasm-bindgen generates for src/bin/worker/main.rs. */
declare const wasm_bindgen: {
  (options: { module_or_path: string }): Promise<unknown>;
  answer(request: Uint8Array, file: Blob | undefined, post: (progress: Uint8Array) => void): Promise<Uint8Array<ArrayBuffer>>;
};
