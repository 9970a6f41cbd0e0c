import type { FieldVocabulary } from './field-vocabulary.ts';

const TAX = '{tax|taxes|vat|gst|hst|sales tax}';
const TOTAL = '{total|amount|total amount|total price|invoice total|order total|sum|total due|grand total|line total}';
const WITH_TAX = `{{incl|inc|including|inclusive|with|after} ${TAX}|${TAX} {included|incl|inclusive}}`;
const WITHOUT_TAX = `{{excl|ex|exc|excluding|exclusive|without|before|net} ${TAX}|${TAX} {excluded|excl|exclusive}}`;

export const english: FieldVocabulary = {
  tag: 'en',
  locales: ['en', 'en-GB'],
  fillers: 'the, of, this, an, or, in, is, its, was, s',
  numberWords: 'no, number, num, nbr, id',
  dateWord: 'date',
  dated: 'dated, of, from, on',
  kinds: {
    invoice: '{|tax|sales|commercial|proforma|vat|service|final} invoice, inv, bill',
    creditNote: '{credit|debit} {note|memo}, {corrective|corrected} invoice',
    receipt: '{|sales|payment} receipt',
    order: '{|purchase|sales|work|your|customer} order, order {confirmation|change|response}, {|customer} {po|p o}',
    deliveryNote: '{delivery|despatch|dispatch} {note|schedule|advice}, packing {slip|list}',
    quote: 'quote, quotation, estimate, offer',
    contract: 'contract, agreement',
  },
  fields: {
    number: '{document|doc|statement} #, # document, ~{|serial} #',
    reference: '{our|your|buyer|customer|payment} {ref|reference} {|#}, ~{ref|reference} {|#}',
    customerNumber: '{customer|client|buyer|cust} {#|code|account|account #}',
    supplierNumber: '{supplier|vendor|seller} {#|code}',
    taxId: '{vat|tax|gst} {|reg|registration|identification} #, vat reg, tin, abn, ein, trn',
    iban: 'iban {|#}',
    account: '{|bank} account #, bank account',
    phone: '{phone|telephone|tel|mobile} {|#}',
    email: 'email {|address}',
    seller:
      '{seller|supplier|vendor|issuer|merchant} {|name}, name {seller|supplier|vendor}, {sold|issued} by, {bill|invoice} from, ~from',
    buyer:
      '{buyer|customer|client|purchaser} {|name}, name {buyer|customer|client}, {bill|billed|sold|invoice|invoiced} to, invoice for, ~to',
    shipTo: '{ship|shipped|deliver} to, {shipping|delivery} address, consignee',
    paymentTerms: 'payment {terms|term|conditions}, terms payment, ~terms',
    paymentMethod: 'payment {method|mode|means}, method payment, paid by',
    subject: 'subject, ~re',
    date: '{document|issue|issued|issuing|billing|statement|posting|creation} date, date {document|issue|issued|issuance}, {issued|created|invoiced} {|on|at}, ~date, ~dated, ~{date paid|paid on|tax point}',
    dueDate:
      '{|payment|invoice} due {date|on|by}, date due, {payment|invoice} due, {pay|payable} {by|before|until}, payment {date|deadline}, due',
    deliveryDate:
      '{|requested|expected} {delivery|ship|shipping|shipment|supply|service} date, date {delivery|supply|shipped}, {deliver|delivered|required} {by|on}',
    startDate: '{start|effective|commencement} date, valid from',
    endDate: '{end|expiry|expiration} date, valid {until|to|till}, expires {|on}',
    printDate: 'print date, printed {|on}',
    total: `${TOTAL} ${WITH_TAX}, {grand|gross|invoice|order|final|receipt|credit|document|po} total {|amount}, {|total} {gross|invoice|order} {amount|value}, total {gross|invoice|order|credit|for invoice}, ~total {|amount|price|cost|value|charges|sum}, ~totals, ~amount`,
    amountDue:
      '{|total|net} {amount|balance} {due|payable|to pay|outstanding|owing}, total {due|payable|to pay|to be paid}, please pay {|amount}, to pay, ~balance',
    netTotal: `${TOTAL} ${WITHOUT_TAX}, subtotal {|${WITHOUT_TAX}}, {|total} net {total|amount|value}, total net, {taxable|base} amount, tax {base|basis}, {items|lines|line|goods} total, total {|amount} {lines|goods}, ~net`,
    tax: `{|total|amount} ${TAX} {|amount|total}`,
    discount: '{|total|less} {discount|discounts|allowance|allowances|rebate} {|amount|total}, coupon',
    charge:
      '{|total} {shipping|freight|postage|carriage|handling|surcharge} {|cost|costs|charge|charges|fee|total|and handling|handling}, delivery {charge|charges|cost|fee}, charges {amount|total}, ~{charge|charges|tip}',
    paid: '{|amount|total|already} paid {|to date|amount}, {prepaid|prepayment|deposit} {|amount}, {payment|payments} {received|made}, previous {|unpaid} balance',
    carried:
      '{|balance|subtotal|total|amount} {carried|brought} {forward|over}, carry {over|forward}, page {total|subtotal}',
    currency: '{|invoice|order|document} currency {|code}',
  },
  headings: {
    position: '{pos|position|line|ln|sr|sl} {|#}, ~#',
    code: '{item|product|article|part|material|stock|catalog} {#|code|ref}, sku, gtin, ean, code, {ref|reference|references}',
    description:
      '{|item|product|service|goods} description {|item|goods|services}, {item|product|article} name, name {item|product}, particulars, ~{item|items|product|products|article|service|services|details|name|activity|task|title|goods}',
    unit: 'uom, unit measure, ~unit',
    date: '{|delivery|ship|due|service|required} date',
    quantity:
      '{|order|ordered|requested|delivered} {quantity|qty|quant} {|ordered|shipped|delivered}, hours, hrs, ~{units|pcs|count}',
    price: `{|net|gross} unit {price|cost|rate|amount} {|${WITH_TAX}|${WITHOUT_TAX}}, {price|cost} {per unit|each|unit|per item}, {net|list} price, hourly rate, ~{price|rate|cost|each|fee}`,
    discount: '{discount|disc|allowance|allowances} {|amount}',
    tax: `{|total} ${TAX} {|rate|amount|code}`,
    amount:
      '{line|item|row} {total|amount}, {total|amount} line, total {price|cost|amount}, {ext|extended} {price|cost|amount}, ~{amount|total|sum|value|extension|charges}',
    netAmount: `{${TOTAL}|line amount} ${WITHOUT_TAX}, {|line} net {total|amount|value|worth|line total|line amount} {|line}, {|line} {total|amount} net, subtotal, taxable {amount|value}, ~net`,
    grossAmount: `{${TOTAL}|line amount} ${WITH_TAX}, gross {total|amount|value|worth}, total gross, ~gross`,
  },
  yes: 'yes, y, true, checked',
  no: 'no, n, false, unchecked',
};
