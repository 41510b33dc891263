/** False if the browser would not allow it. `navigator.clipboard` is absent where a studio serves plain HTTP. */
export async function copyText(text: string): Promise<boolean> {
  const fill = (event: ClipboardEvent) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    event.stopPropagation();
  };
  const byCommand = () => {
    window.addEventListener("copy", fill, true);
    const copied = document.execCommand("copy");
    window.removeEventListener("copy", fill, true);
    return copied;
  };
  return navigator.clipboard?.writeText(text).then(() => true, byCommand) ?? byCommand();
}
