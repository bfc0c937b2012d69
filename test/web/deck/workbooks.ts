// Writes small .xlsx files, part by part as a spreadsheet does.
import { strToU8, zipSync } from "fflate";

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const LINKS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const PACKAGE = "http://schemas.openxmlformats.org/package/2006";
const TYPE = "application/vnd.openxmlformats-officedocument.spreadsheetml";

export const zipOf = (parts) =>
  zipSync(Object.fromEntries(Object.entries(parts).map(([name, text]) => [name, strToU8(text)])));

export const inline = (text) => `<c t="inlineStr"><is><t>${text}</t></is></c>`;
export const rowsOfText = (rows) => rows.map((cells) => `<row>${cells.map(inline).join("")}</row>`).join("");

/** Each sheet is `{name, rows, columns, state}`, with its rows and columns as XML. A cell's style `s="1"` has the first of `formats`. */
export function workbookOf(sheets, { strings = [], formats = [] } = {}) {
  const each = (list, write) => list.map(write).join("");
  const link = (id, type, target) => `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${target}"/>`;
  const links = (inner) => `<Relationships xmlns="${PACKAGE}/relationships">${inner}</Relationships>`;
  const isOwn = (format) => typeof format === "string";
  return zipOf({
    "[Content_Types].xml": `<Types xmlns="${PACKAGE}/content-types"><Override PartName="/xl/workbook.xml" ContentType="${TYPE}.sheet.main+xml"/></Types>`,
    "_rels/.rels": links(link("book", "officeDocument", "xl/workbook.xml")),
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>${each(
      sheets,
      ({ name, state = "visible" }, at) => `<sheet name="${name}" sheetId="${at + 1}" state="${state}" r:id="s${at}"/>`,
    )}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": links(
      each(sheets, (_, at) => link(`s${at}`, "worksheet", `worksheets/sheet${at + 1}.xml`)) +
        link("words", "sharedStrings", "sharedStrings.xml") +
        link("looks", "styles", "/xl/styles.xml"),
    ),
    "xl/sharedStrings.xml": `<sst ${MAIN}>${each(strings, (string) => `<si>${string}</si>`)}</sst>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><numFmts>${each(formats, (format, at) =>
      isOwn(format) ? `<numFmt numFmtId="${164 + at}" formatCode="${format}"/>` : "",
    )}</numFmts><cellXfs><xf numFmtId="0"/>${each(
      formats,
      (format, at) => `<xf numFmtId="${isOwn(format) ? 164 + at : format}"/>`,
    )}</cellXfs></styleSheet>`,
    ...Object.fromEntries(
      sheets.map(({ rows, columns = "" }, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<?xml version="1.0" encoding="UTF-8"?>\n<worksheet ${MAIN}>${columns}<sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  });
}
