// Loads a peer that is not a module.
export const load = (path) =>
  new Promise((onload) =>
    document.head.append(Object.assign(document.createElement('script'), { src: `../node_modules/${path}`, onload })),
  );
