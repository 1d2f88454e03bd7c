import { zipSync } from 'fflate';

const MAIN = 'xmlns="http://schemas.openxmlformats.org/spreadsheetml/2006/main"';
const RELATIONS = 'http://schemas.openxmlformats.org/officeDocument/2006/relationships';

/** A cell is text, a number, a boolean, a Date, null, or `{ xml }` with what follows `<c r="A1"`. */
function cellXml(cell) {
  if (cell instanceof Date) return ` s="1"><v>${cell.getTime() / 86_400_000 + 25_569}</v>`;
  if (typeof cell === 'object') return cell.xml;
  if (typeof cell === 'number') return `><v>${cell}</v>`;
  if (typeof cell === 'boolean') return ` t="b"><v>${Number(cell)}</v>`;
  return ` t="inlineStr"><is><t>${cell.replaceAll('&', '&amp;').replaceAll('<', '&lt;')}</t></is>`;
}

function sheetXml(rows, after) {
  const cells = (row, line) =>
    row.map((cell, column) =>
      cell === null ? '' : `<c r="${String.fromCharCode(65 + column)}${line}"${cellXml(cell)}</c>`,
    );
  const data = rows.map((row, index) => `<row r="${index + 1}">${cells(row, index + 1).join('')}</row>`).join('');
  return `<worksheet ${MAIN}><sheetData>${data}${after.rows ?? ''}</sheetData>${after.data ?? ''}</worksheet>`;
}

/** An .xlsx file from rows by sheet name. `after` holds XML to follow each sheet's `rows` and `data`. */
export function workbook(sheets, after = {}) {
  const names = Object.keys(sheets);
  const list = names.map((name, n) => `<sheet name="${name}" sheetId="${n + 1}" r:id="r${n}"/>`).join('');
  const links = names.map(
    (_, n) => `<Relationship Id="r${n}" Type="${RELATIONS}/worksheet" Target="worksheets/s${n}.xml"/>`,
  );
  links.push(`<Relationship Id="styles" Type="${RELATIONS}/styles" Target="styles.xml"/>`);
  const parts = [
    ['xl/workbook.xml', `<workbook ${MAIN} xmlns:r="${RELATIONS}"><sheets>${list}</sheets></workbook>`],
    ['xl/_rels/workbook.xml.rels', `<Relationships>${links.join('')}</Relationships>`],
    ['xl/styles.xml', `<styleSheet ${MAIN}><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>`],
    ...names.map((name, n) => [`xl/worksheets/s${n}.xml`, sheetXml(sheets[name], after)]),
  ];
  return Buffer.from(
    zipSync(Object.fromEntries(parts.map(([path, xml]) => [path, Buffer.from(xml)])), {
      level: 1,
      mtime: '2020-01-02',
    }),
  );
}
