// Goes to another link without loading the page again.

/** Resolves once the page has read the link, which `page.goto` does not wait for. */
export const follow = (page, link) =>
  page.evaluate(
    (link) =>
      new Promise((seen) => {
        const before = location.hash;
        location.hash = `#/${link}`;
        if (location.hash === before) seen();
        else addEventListener('hashchange', () => setTimeout(seen), { once: true });
      }),
    link,
  );
