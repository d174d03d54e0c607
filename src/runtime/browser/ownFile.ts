/**
 * Gives a function that reads one of the site's files while job code waits, or gives null if the file cannot be had.
 * The request is made ready before the worker is confined, so a job can change nothing about it.
 */
export function ownFile(name: string): () => Uint8Array | null {
  const { workerAddress } = self as unknown as { workerAddress: string };
  const request = new XMLHttpRequest();
  request.open("GET", new URL(name, workerAddress), false);
  request.responseType = "arraybuffer";
  return () => {
    try {
      request.send();
    } catch {
      return null;
    }
    return request.status === 200 ? new Uint8Array(request.response as ArrayBuffer) : null;
  };
}
