const FIRST_LIMIT_MS = 5000;
const RETRY_MS = 1000;

/** Asks until the server has answered in full, through any time offline. Only for a request that is safe to repeat. */
export async function fetchPatiently(url: string, init?: RequestInit): Promise<Response> {
  for (let limitMs = FIRST_LIMIT_MS; ; ) {
    const signal = AbortSignal.timeout(limitMs);
    try {
      const response = await fetch(url, { ...init, signal });
      const body = await response.blob();
      if (response.status < 429) return new Response(body.size > 0 ? body : null, response);
    } catch {
      // The connection may be dead, or only slow.
      if (signal.aborted) limitMs *= 2;
    }
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS * (1 + Math.random())));
  }
}

const chunks: Record<string, Promise<unknown>> = {};

/** Brings a chunk, and those that it imports, into the browser's cache. */
function fetchChunk(name: string): Promise<unknown> {
  chunks[name] ??= fetchPatiently(`assets/chunks/${name}`).then(async (response) => {
    const imports = (await response.text()).matchAll(/(?:from|import)"\.\/([\w-]+\.js)"/g);
    return Promise.all([...imports].map(([, imported = '']) => fetchChunk(imported)));
  });
  return chunks[name];
}

// A browser remembers a failed `import()` until a reload, so the build has each one wait for this.
Object.assign(globalThis, { fetchChunk });
