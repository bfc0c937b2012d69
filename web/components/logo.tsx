import logo from "../art/logo.svg";

export function Logo() {
  return <img class="logo" src={logo} alt="Matchbox" width="360" height="132" />;
}
