import { useLocation, useParams } from "wouter";

/**
 * Which of a screen's tabs is open, by default the first. It is the end of the address, which the screen's route
 * leaves open with `/*?`, so links, Back and a reload keep it.
 */
export function usePage<Page extends string>(
  tabs: readonly Page[] | Partial<Record<Page, string>>,
): [Page, (page: Page) => void] {
  const [path, navigate] = useLocation();
  const named = useParams()["*"] ?? "";
  const screen = path.slice(0, path.length - named.length).replace(/\/$/, "");
  const pages = (Array.isArray(tabs) ? tabs : Object.keys(tabs)) as Page[];
  const open = (page: Page) => navigate(`${screen}/${page}`, { replace: true });
  return [pages.find((one) => one === named) ?? (pages[0] as Page), open];
}
