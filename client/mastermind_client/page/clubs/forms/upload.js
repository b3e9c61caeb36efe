/** Sends a roster's bytes to the server, in pieces that each fit in a message. */

/** @import { Connection, Refusal } from "../../link/connection.js" */

export const LARGEST_UPLOAD = 256_000;
const PIECE_BYTES = 2700;
/** The server turns away commands that come much faster. */
const PAUSE_MS = 20;

/**
 * The server keeps them only for as long as this socket lasts.
 * @param {Connection} connection
 * @param {Uint8Array} bytes
 * @returns {Promise<Refusal | null>}
 */
export async function upload(connection, bytes) {
  for (let offset = 0; offset === 0 || offset < bytes.length; offset += PIECE_BYTES) {
    const data = btoa(String.fromCharCode(...bytes.subarray(offset, offset + PIECE_BYTES)));
    const refusal = await connection.request({ type: "upload", data, offset });
    if (refusal) {
      return refusal;
    }
    await new Promise((resolve) => setTimeout(resolve, PAUSE_MS));
  }
  return null;
}
