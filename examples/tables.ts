import { readTables, textGrid } from "@keelson/tables";

const csv = "Umsatz 2026\n\nRegion;Betrag\nNord;1.200,50 €\nSüd;(80,00 €)\nWest;310,00 €\nGesamt;1.430,50 €";

for (const { title, columns, rows, notes } of readTables(textGrid(csv, "umsatz.csv"))) {
  const amounts = rows.map((row) => columns[1]?.number(row));
  console.log(title, amounts); // [ 'Umsatz 2026' ] [ 1200.5, -80, 310 ]
  console.log(notes); // [ 'Left out as a total: row 7 (Gesamt, 1.430,50 €).' ]
}
