import type { FieldVocabulary } from './field-vocabulary.ts';

const TAX = '{ust|mwst|umsatzsteuer|mehrwertsteuer|steuer|steuern}';
const TOTAL =
  '{summe|betrag|gesamt|total|gesamtbetrag|gesamtsumme|gesamtpreis|rechnungssumme|rechnungsbetrag|positionsbetrag}';
const WITH_TAX = `{brutto|{inkl|incl|inklusive|mit|einschl} {|ges|gesetzl} ${TAX}}`;
const WITHOUT_TAX = `{netto|{ohne|exkl|excl|exklusive|vor} ${TAX}}`;

export const german: FieldVocabulary = {
  tag: 'de',
  locales: ['de', 'de-AT'],
  fillers: 'der, die, das, des, dieser, dieses, oder',
  numberWords: 'nr, nummer',
  dateWord: 'datum',
  dated: 'vom, den, am',
  kinds: {
    invoice: '{|waren|handels|teil|schluss|abschlags|sammel|proforma|kosten|miet}rechnung, rechn, rg, faktura',
    creditNote: 'gutschrift, rechnungskorrektur, {korrektur|storno}rechnung, belastungsanzeige',
    receipt: 'quittung, kassenbon',
    order: '{|ihre} {bestellung|bestell|auftrag}, auftragsbestätigung',
    deliveryNote: 'lieferschein, lieferplan',
    quote: 'angebot, kostenvoranschlag',
    contract: 'vertrag, vereinbarung',
  },
  fields: {
    number: '{beleg|dokument|dokumenten} #',
    reference: '{ihr|unser} zeichen, {|ihre|unsere} referenz {|#}, verwendungszweck',
    customerNumber: '{kunden|kd|debitoren} #',
    supplierNumber: '{lieferanten|lief|kreditoren} #',
    taxId: '{ust|umsatzsteuer} {#|# #|ident #|identifikations #}, ust id#, ustid {|#}, steuer #, uid {|#}',
    iban: 'iban',
    account: '{konto|kto} #',
    phone: 'telefon {|#}',
    email: 'email adresse',
    seller: 'verkäufer, lieferant, rechnungssteller, auftragnehmer',
    buyer: 'käufer, kunde, rechnungsempfänger, auftraggeber, besteller, rechnungs{adresse|anschrift}',
    shipTo: 'liefer{adresse|anschrift}, warenempfänger',
    paymentTerms: 'zahlungs{bedingungen|bedingung|konditionen}',
    paymentMethod: 'zahlungs{art|weise}',
    subject: 'betreff',
    date: '{beleg|ausstellungs|dokument|erstellungs}datum, {ausgestellt|erstellt} am, ~datum',
    dueDate: 'fälligkeit, fälligkeitsdatum, fällig {|am|bis}, zahlbar bis, zahlungs{ziel|termin}',
    deliveryDate: '{liefer|leistungs|versand}datum, liefertermin, {geliefert|lieferung} am',
    startDate: '{|vertrags}beginn, gültig ab',
    endDate: '{|vertrags}ende, gültig bis',
    printDate: 'druckdatum, gedruckt am',
    total: `${TOTAL} ${WITH_TAX}, brutto{summe|betrag|gesamtbetrag}, {rechnungs|end|rechnungsend|gutschrifts|rechnungsgesamt}{betrag|summe}, gesamt{betrag|summe}, ~{gesamt|summe|betrag|brutto|gesamtpreis|insgesamt}`,
    amountDue: '{zahl|zahlungs|rest}betrag, {|noch} zu zahlen, {zu zahlender|fälliger|offener} {betrag|gesamtbetrag}',
    netTotal: `{${TOTAL}|zwischensumme} ${WITHOUT_TAX}, netto{summe|betrag|gesamtbetrag|wert|warenwert}, {zwischen|positions}summe, summe {|aller} positionen, warenwert, basisbetrag, ~netto`,
    tax: `{|zzgl|zuzüglich|enthaltene|davon|summe|gesamt|inkl} ${TAX} {|betrag|gesamt}`,
    discount: '{|abzgl} {rabatt|nachlass|skonto|abschlag}, {gesamtbetrag|summe} abschläge',
    charge:
      '{versand|fracht|transport|verpackungs|liefer}kosten, versand, fracht, porto, zuschlag, {gesamtbetrag|summe} zuschläge',
    paid: '{|erhaltene} {anzahlung|anzahlungen}, {|bereits} {bezahlt|gezahlt}',
    carried: 'übertrag, seitensumme, vortrag',
    currency: '{|rechnungs|beleg}währung',
  },
  headings: {
    position: 'lfd #',
    code: '{art|artikel|material|produkt} #, referenzen',
    description: '{|artikel|produkt|leistungs}{bezeichnung|beschreibung}, ~{artikel|leistung|leistungen|produkt|text}',
    unit: 'einheit, einh, me',
    date: '{|liefer}datum, {|liefer}termin',
    quantity: '{|liefer|bestell}menge, anzahl, anz, stunden, ~{stück|stk}',
    price:
      '{einzel|stück|e}preis {|netto|brutto}, {netto|brutto}preis, preis {je|pro|} einheit, stundensatz, einzel, ep, ~preis',
    discount: 'rabatt, nachlass',
    tax: `${TAX} {|satz|betrag}`,
    amount: '{gesamt|g|ges}preis, {gesamt|positions|zeilen}{betrag|summe|wert}, gp, ~{gesamt|betrag|summe|wert}',
    netAmount: `${TOTAL} ${WITHOUT_TAX}, netto{betrag|wert|summe}, ~netto`,
    grossAmount: `${TOTAL} ${WITH_TAX}, brutto{betrag|wert|summe}, ~brutto`,
  },
  yes: 'ja, wahr',
  no: 'nein, falsch',
};
