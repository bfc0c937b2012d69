import { Link } from "../../components/link.tsx";
import { Loading } from "../loading.tsx";
import "./connection-state.css";

export function Connecting() {
  return (
    <Loading>
      <p>Connecting to the room. If you are offline, you will get in as soon as you are back.</p>
      <Link to="/">Go to the home page</Link>
    </Loading>
  );
}

export function OfflineNotice({ online }: { online: boolean }) {
  return (
    <div role="alert">
      {!online && (
        <div class="offline">
          <p>You are offline. Reconnecting…</p>
        </div>
      )}
    </div>
  );
}
