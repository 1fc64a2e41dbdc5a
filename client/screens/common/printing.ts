import { useLayoutEffect } from "preact/hooks";
import "./printing.css";

/** While a report shows, its page prints as plain paper. */
export function usePrinting(): void {
  useLayoutEffect(() => {
    document.documentElement.classList.add("prints-report");
    return () => document.documentElement.classList.remove("prints-report");
  }, []);
}
