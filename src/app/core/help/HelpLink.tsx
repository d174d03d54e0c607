import type { ReactNode } from "react";
import { useTexts } from "../../ui/language";
import { texts } from "../texts";
import { helpAnchor } from "./address";
import type { HelpPlace } from "./places";

interface HelpLinkProps {
  to: HelpPlace;
  className?: string;
  children?: ReactNode;
}

export function HelpLink({ to, className = "link", children }: HelpLinkProps) {
  const text = useTexts(texts);
  return (
    <a className={className} {...helpAnchor(to)}>
      {children ?? text.readMore}
    </a>
  );
}
