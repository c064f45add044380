/**
 * Wrap each `import()` in this. If the module cannot be had, loader.js says so and reloads the page:
 * a browser never asks for a failed module again, and after an upgrade it is gone.
 * @template Module @param {Promise<Module>} importing @returns {Promise<Module | undefined>}
 */
export const load = (importing) =>
  importing.catch(() => void dispatchEvent(new Event("loadfailure")));
