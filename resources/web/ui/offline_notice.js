/** @import { ReconnectingConnection } from "../net/reconnecting_connection.js" */
import { element, fill } from "./dom.js";
import { tr } from "../text/translate.js";

/** Empty unless the connection is lost. It becomes its one listener. @param {ReconnectingConnection} connection */
export function offlineNotice(connection) {
  const notice = element("p", { class: "warning", role: "status" });
  connection.listener = () => fill(notice, !connection.online && tr("Reconnecting…"));
  return notice;
}
