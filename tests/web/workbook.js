// A small .xlsx workbook. A cell is text, a number, or { date } with a spreadsheet's serial day.
"use strict";

const { strToU8, zipSync } = require("fflate");

const SCHEMAS = "http://schemas.openxmlformats.org";
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const LINKS = `${SCHEMAS}/officeDocument/2006/relationships`;

const each = (list, write) => list.map((one, place) => write(one, place + 1)).join("");

function cellXml(cell, name) {
  if (typeof cell === "string") return `<c r="${name}" t="inlineStr"><is><t>${cell}</t></is></c>`;
  return `<c r="${name}" s="${typeof cell === "number" ? 0 : 1}"><v>${cell.date ?? cell}</v></c>`;
}

function sheetXml(rows) {
  const row = (cells, n) =>
    `<row r="${n}">${each(cells, (cell, place) => cellXml(cell, " ABCDEF"[place] + n))}</row>`;
  return `<worksheet ${MAIN}><sheetData>${each(rows, row)}</sheetData></worksheet>`;
}

function workbook(sheets, more = {}) {
  const names = Object.keys(sheets);
  const sheet = (name, n) => `<sheet name="${name}" sheetId="${n}" r:id="r${n}"/>`;
  const link = (id, type, to) =>
    `<Relationship Id="${id}" Type="${LINKS}/${type}" Target="${to}"/>`;
  const links = each(names, (_, n) => link(`r${n}`, "worksheet", `worksheets/sheet${n}.xml`));
  const parts = {
    "xl/workbook.xml": `<workbook ${MAIN} xmlns:r="${LINKS}"><sheets>${each(names, sheet)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${links}${link("s", "styles", "styles.xml")}</Relationships>`,
    "xl/styles.xml": `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`,
  };
  names.forEach((name, n) => (parts[`xl/worksheets/sheet${n + 1}.xml`] = sheetXml(sheets[name])));
  const files = Object.entries(parts).map(([name, text]) => [name, strToU8(text)]);
  return zipSync({ ...Object.fromEntries(files), ...more }, { level: 1 });
}

module.exports = { workbook };
