// PyScript opens IndexedDB even with its package cache switched off, and does not start where storage is denied. So it
// always gets this empty one, which also keeps two copies of the site from meeting there.

function answer(result) {
  const request = { result };
  queueMicrotask(() => request.onsuccess({ target: request }));
  return request;
}

export function standInForIndexedDB() {
  const store = { getAllKeys: () => answer([]), clear: answer };
  const database = { transaction: () => ({ objectStore: () => store }), close() {} };
  Object.defineProperty(window, "indexedDB", { value: { open: () => answer(database) } });
}
