import type { ComponentChildren } from "preact";
import { Heading } from "../components/heading.tsx";
import { Link } from "../components/link.tsx";
import { MessagePage } from "./message-page.tsx";

interface DeadEndProps {
  title: string;
  /** What happened. */
  children: ComponentChildren;
  /** The next step, if there is a better one than going home. */
  action?: ComponentChildren;
}

export function DeadEnd({ title, children, action }: DeadEndProps) {
  return (
    <MessagePage>
      <Heading>{title}</Heading>
      <p>{children}</p>
      {action}
      <Link to="/" look={action ? "text-button" : "button primary"}>
        Go to the home page
      </Link>
    </MessagePage>
  );
}
