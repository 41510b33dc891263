import { Download, LayoutGrid } from "lucide-react";
import { Link, useRoute } from "wouter";
import { useAllowed } from "@/access/access";
import { useBook } from "@/app/book";
import { say } from "@/app/language";
import { bookPath } from "@/app/routes";
import { dailyScreens, otherScreens, type Screen } from "@/app/screens";
import { Menu } from "@/ui/Menu";

export function ScreenLinks() {
  const { name } = useBook();
  const allowed = useAllowed();
  const open = useRoute("/books/:book/:screen/*?")[1]?.screen;
  const link = ({ path, icon: Icon, label }: Omit<Screen, "view">) => (
    <Link
      key={path}
      className="button quiet"
      href={bookPath(name, path)}
      aria-current={path === open ? "page" : undefined}
    >
      <Icon aria-hidden />
      {label}
    </Link>
  );
  return (
    <div className="screens">
      {dailyScreens().filter(allowed).map(link)}
      <Menu
        side="left"
        label={say("More screens", "更多页面")}
        face={
          <>
            <LayoutGrid aria-hidden />
            {say("More", "更多")}
          </>
        }
      >
        {otherScreens().filter(allowed).map(link)}
        {link({ path: "about/files", icon: Download, label: say("Export", "导出") })}
      </Menu>
    </div>
  );
}
