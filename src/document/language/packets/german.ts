import type { PacketCues } from './packet-cues.ts';

export const german: PacketCues = {
  types: {
    credit_note: {
      titles:
        '*gutschrift, rechnungskorrektur, rechnungs-korrektur, storno-rechnung, korrekturrechnung, stornorechnung, gutschriftsanzeige, gutschriftsnummer',
      marks: 'gutschriftsbetrag, ursprungsrechnung, erstattung',
    },
    invoice: {
      titles:
        '*rechnung, rechnungsnummer, rechnungsnr, rechnungs nr, faktura, honorarnote, selbst ausgestellte rechnung',
      marks: 'rechnungsbetrag, rechnungsdatum, zahlbetrag, zahlbar, zahlungsbedingungen, umsatzsteuer, mwst, skonto',
    },
    delivery_note: {
      titles: 'lieferschein, lieferscheinnummer, packliste, packzettel, frachtbrief, versandanzeige, lieferavis',
      marks: 'ware erhalten, gelieferte menge, liefermenge, spediteur, versandart',
    },
    purchase_order: {
      titles: '*bestellung, bestellnummer, bestellschein, auftrag, auftragsbestätigung',
      marks: 'wir bestellen, bestelldatum, liefertermin, besteller, bestellwert',
    },
    bank_statement: {
      titles: 'kontoauszug, kontoübersicht, umsatzübersicht',
      marks: 'alter kontostand, neuer kontostand, anfangssaldo, endsaldo, buchungstag, wertstellung',
    },
    contract: {
      titles: '*vertrag, *vereinbarung, geschäftsbedingungen, nutzungsbedingungen, einkaufsbedingungen, agb',
      marks: 'vertragsparteien, die parteien, kündigung, haftung, nachfolgend, salvatorische klausel',
    },
    form: {
      titles: '*formular, *antrag, fragebogen, *erklärung, anmeldung',
      marks: 'ankreuzen, geburtsdatum, vorname, ausfüllen, druckbuchstaben',
    },
    report: {
      titles: '*bericht, protokoll, gutachten, bilanz',
      marks: 'zusammenfassung, fazit, ergebnisse, geschäftsjahr',
    },
    letter: {
      titles: 'anschreiben, mitteilung',
      marks: 'sehr geehrte, sehr geehrter, freundlichen grüßen, betreff',
    },
    other: {
      titles: 'angebot, quittung, kostenvoranschlag, *bescheinigung, pressemitteilung, mahnung',
      marks: 'gültig bis, betrag erhalten',
    },
  },
  page: 'seite, blatt',
  of: 'von',
  number: 'nummer, nr',
  dated: 'vom',
  openings: [
    'datum, rechnungsdatum, belegdatum, bestelldatum, vom',
    'kunde, kundennummer, kundennr, käufer, rechnungsempfänger, rechnungsadresse',
    'lieferadresse, lieferanschrift, warenempfänger',
    'lieferant, verkäufer',
    'sehr geehrte, sehr geehrter, betreff',
    'wird folgender, schließen folgenden',
  ],
  totals: 'gesamtbetrag, rechnungsbetrag, endbetrag, zahlbetrag, gesamtsumme, bruttosumme, rechnungssumme, zu zahlen',
  farewells: 'freundlichen grüßen, vielen dank, unterschrift',
  continued: 'übertrag, fortsetzung, bitte wenden, nächste seite',
  blank: 'leerseite, absichtlich leer',
  separator: 'trennblatt, trennseite',
  noticePadding: 'dies, diese, ist, ein, eine, wurde, bleibt, seite, gelassen, dokument, bitte, nicht, entfernen',
};
