// Starts the worker's module and passes it each job.

// The page waits for this lock, and so learns when the worker is killed. Plain HTTP has no locks, and names none.
const lock = `eigenscope worker ${Math.random()}`;
const held = navigator.locks?.request(lock, () => new Promise(() => postMessage(lock)));
(held ?? Promise.reject()).catch(() => postMessage(''));

importScripts('worker.js');
const ready = wasm_bindgen({ module_or_path: 'worker_bg.wasm' });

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
