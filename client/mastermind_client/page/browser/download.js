/** Saves a file that the server has sent. */

/** Safari still reads the file after the click has returned. */
const RELEASE_DELAY_MS = 60_000;

/** @param {{name: string, media_type: string, text: string, base64?: boolean}} file */
export function download(file) {
  const content = file.base64
    ? Uint8Array.from(atob(file.text), (char) => char.charCodeAt(0))
    : file.text;
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([content], { type: file.media_type }));
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), RELEASE_DELAY_MS);
}
