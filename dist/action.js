globalThis.thriceIsAction = true;
await import('./index.js');
