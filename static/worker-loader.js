// Starts the worker's module and passes it each job. The query names the release, for the cache's sake.

importScripts(`worker.js${location.search}`);
const ready = wasm_bindgen({ module_or_path: `worker_bg.wasm${location.search}` });

onmessage = async (/** @type {MessageEvent<[Uint8Array, Blob | undefined]>} */ { data: [request, file] }) => {
  try {
    await ready;
    const reply = await wasm_bindgen.answer(request, file, (progress) => postMessage(progress));
    postMessage(reply, [reply.buffer]);
  } catch {
    // Anything but bytes tells the page that this worker is finished.
    postMessage(null);
  }
};
