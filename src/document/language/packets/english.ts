import type { PacketCues } from './packet-cues.ts';

export const english: PacketCues = {
  types: {
    credit_note: {
      titles:
        'credit note, credit memo, credit memorandum, credit invoice, creditnote, refund note, corrective invoice',
      marks: 'amount credited, total credit, original invoice, refund',
    },
    invoice: {
      titles: 'invoice, tax invoice, commercial invoice, sales invoice, proforma invoice, debit note, bill, fee note',
      marks: 'amount due, balance due, total due, due date, bill to, billed to, remit to, payment terms, subtotal, vat',
    },
    delivery_note: {
      titles:
        'delivery note, delivery slip, delivery order, delivery docket, delivery receipt, packing slip, packing list, dispatch note, despatch note, despatch advice, shipping note, goods received note, bill of lading, waybill',
      marks: 'received by, quantity shipped, quantity delivered, delivered by, carrier, consignee, tracking number',
    },
    purchase_order: {
      titles:
        'purchase order, order, sales order, order form, order change, order response, order confirmation, po, p o',
      marks: 'ordered by, requisitioner, ship via, requested delivery, order date, order total, vendor, buyer',
    },
    bank_statement: {
      titles: 'bank statement, account statement, statement of account, card statement, checking statement, statement',
      marks:
        'opening balance, closing balance, beginning balance, ending balance, previous balance, withdrawals, deposits, statement period, account summary',
    },
    contract: {
      titles:
        'agreement, contract, lease, terms of service, terms of use, terms and conditions, general conditions, addendum, memorandum of understanding, deed',
      marks:
        'hereby, whereas, the parties, governing law, shall, this agreement, in witness whereof, termination, liability',
    },
    form: {
      titles: 'form, application, questionnaire, tax return, consent, authorization, declaration, registration, claim',
      marks:
        'please print, check one, check if, if checked, date of birth, first name, last name, omb no, office use only, social security number, applicant, signature, please complete, zip code',
    },
    report: {
      titles: 'report, executive summary, analysis, balance sheet, income statement, minutes, study',
      marks: 'findings, prepared by, conclusion, overview, recommendations, summary, fiscal year, quarter',
    },
    letter: {
      titles: 'letter, memorandum, memo, notice',
      marks:
        'dear, sincerely, yours faithfully, yours truly, regards, to whom it may concern, if you have any questions, we are writing, please contact, reach out, enclosed, feel free',
    },
    other: {
      titles: 'receipt, quote, quotation, estimate, press release, certificate, payslip, pay stub, curriculum vitae',
      marks: 'amount paid, valid until',
    },
  },
  page: 'page, pg, sheet',
  of: 'of',
  number: 'number, no, nr, num, id, ref, reference',
  dated: 'dated, of, from, issued',
  openings: [
    'date, dated, issued, last updated',
    'bill to, billed to, invoice to, sold to, customer, client, buyer, recipient, attn',
    'ship to, deliver to, delivery address, shipping address',
    'vendor, supplier, seller, from, issued by',
    'dear, to whom it may concern, subject',
    'entered into, by and between, is made',
  ],
  totals: 'total, grand total, amount due, balance due, amount payable, closing balance, ending balance',
  farewells: 'sincerely, yours faithfully, regards, thank you, signature, in witness whereof, end of document',
  continued: 'continued, contd, cont d, carried forward, brought forward, see next page, please turn over',
  blank: 'intentionally left blank, intentionally blank, blank page',
  separator: 'separator sheet, separator page, document separator, patch t, patcht, document break',
  bareSeparator: 'separator',
  noticePadding:
    'this, is, a, has been, was, left, intentionally, page, sheet, document, batch, job, file, scan, scanner, patch, code, please, do not, remove, discard, copy',
};
