// A siege camp as a table.
import { el } from "../dom.js";

/** @typedef {{ column: number, row?: number, length?: number, height?: number }} Area its columns and rows count from 1 */
/** @typedef {Area & { due: number }} Formation */
/** @typedef {{ camp: string[], formations: Formation[] }} Board */

/**
 * @template {Area} Found
 * @param {Found[]} areas
 * @param {number} row
 * @param {number} column
 */
const areaAt = (areas, row, column) =>
  areas.find(
    ({ column: left, row: top = -1, length = 1, height = 1 }) =>
      column >= left && column < left + length && row >= top && row < top + height,
  );

/**
 * What stands in a cell. Two formations of one kind differ by their due minute.
 * @param {Board} board
 * @param {number} row
 * @param {number} column
 */
const contentOf = ({ camp, formations }, row, column) => ({
  symbol: camp[row - 1][column - 1],
  due: areaAt(formations, row, column)?.due,
});

/** @param {{ symbol: string, due?: number }} content in the explanation's notation */
function cell({ symbol, due }) {
  const letter = "ABCDEFGHI".indexOf(symbol) + 1;
  const kind = letter || Number(symbol);
  const sort = symbol === "#" ? "wall" : letter ? "formation" : kind ? "soldier" : "empty";
  const title = (kind ? `${sort} of kind ${kind}` : sort) + (due ? `, due in minute ${due}` : "");
  const element = el(
    "td",
    { class: sort, title, ...(due && { "data-due": `${due}` }) },
    sort === "empty" ? "" : symbol,
  );
  if (kind) element.style.setProperty("--hue", `${(kind * 160 + 50) % 360}`);
  return element;
}

/**
 * @param {Board} board
 * @param {Board} before cells that differ from it are dashed
 * @param {Area[]} involved cells to outline
 */
export function campRows(board, before, involved) {
  const numbers = board.camp.map((_, index) => index + 1);
  const rows = numbers.map((row) => {
    const cells = numbers.map((column) => {
      const [now, then] = [contentOf(board, row, column), contentOf(before, row, column)];
      const element = cell(now);
      element.classList.toggle("changed", now.symbol !== then.symbol || now.due !== then.due);
      element.classList.toggle("involved", Boolean(areaAt(involved, row, column)));
      return element;
    });
    return el("tr", {}, el("th", { scope: "row" }, `${row}`), ...cells);
  });
  return [
    el("tr", {}, el("th"), ...numbers.map((column) => el("th", { scope: "col" }, `${column}`))),
    ...rows,
  ];
}
