/** In focus mode the line being typed stays at one height, and the page moves under it. */
import type { EditorView } from "@tiptap/pm/view";
import { usePreferences } from "@/app/preferences";
import { useLayout } from "@/desk/layout";

const HEIGHT = 0.45;
const STEADY_PX = 6;

/** False if the editor is to scroll in its usual way. */
export function holdLine(view: EditorView): boolean {
  if (!useLayout.getState().sidesHidden || !usePreferences.getState().typewriter) return false;
  const scroller = view.dom.closest(".scroller");
  if (!scroller) return false;
  const { top, height } = scroller.getBoundingClientRect();
  const off = view.coordsAtPos(view.state.selection.head).top - (top + height * HEIGHT);
  if (Math.abs(off) > STEADY_PX) scroller.scrollBy(0, off);
  return true;
}
