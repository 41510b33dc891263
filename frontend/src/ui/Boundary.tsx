import { Component, type ReactNode } from "react";
import { say } from "@/app/language";
import { Button } from "./Button";
import { Empty, Failure } from "./feedback";

/** Keeps a screen that fails from blanking the window, as when its code is gone because Inkledger was upgraded. */
export class Boundary extends Component<{ children: ReactNode }, { error: Error | null }> {
  override state = { error: null };

  static getDerivedStateFromError = (error: Error) => ({ error });

  override render() {
    if (!this.state.error) return this.props.children;
    return (
      <Empty title={say("This screen could not be shown", "这个页面没能显示")}>
        <p>
          {say(
            "Your text is kept. Check that Inkledger is running, and reload.",
            "正文不会丢。请确认墨账正在运行，再刷新页面。",
          )}
        </p>
        <Failure error={this.state.error} />
        <Button onClick={() => location.reload()}>{say("Reload", "刷新")}</Button>
      </Empty>
    );
  }
}
