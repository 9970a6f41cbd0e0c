import type { PacketCues } from './packet-cues.ts';

export const french: PacketCues = {
  types: {
    credit_note: {
      titles: "avoir, facture d'avoir, note de crédit, note d'avoir, facture rectificative",
      marks: "à votre crédit, net à déduire, facture d'origine, remboursement",
    },
    invoice: {
      titles: "facture, facture d'acompte, facture pro forma, note d'honoraires, note de débit, autofacture",
      marks: 'net à payer, total ttc, total ht, échéance, tva, pénalités de retard, conditions de paiement',
    },
    delivery_note: {
      titles:
        "bon de livraison, bordereau de livraison, bulletin de livraison, bon de réception, bon d'expédition, bordereau d'expédition, liste de colisage, lettre de voiture",
      marks: 'quantité livrée, reçu par, livré par, transporteur, colis',
    },
    purchase_order: {
      titles: "bon de commande, commande, ordre d'achat, confirmation de commande",
      marks: 'date de commande, livraison souhaitée, commandé par, acheteur, fournisseur',
    },
    bank_statement: {
      titles: 'relevé de compte, relevé bancaire, extrait de compte, relevé de comptes',
      marks: 'ancien solde, nouveau solde, solde créditeur, solde débiteur, date de valeur, solde précédent',
    },
    contract: {
      titles: "contrat, convention, bail, accord, avenant, conditions générales, conditions d'utilisation",
      marks: 'les soussignés, les parties, ci-après, résiliation, il a été convenu, présent contrat, lu et approuvé',
    },
    form: {
      titles: "formulaire, demande, questionnaire, déclaration, cerfa, fiche d'inscription",
      marks: 'cochez, date de naissance, prénom, à remplir, cadre réservé, en majuscules',
    },
    report: {
      titles: 'rapport, compte rendu, bilan, procès-verbal, note de frais, étude',
      marks: 'synthèse, conclusion, recommandations, sommaire, exercice',
    },
    letter: {
      titles: 'lettre, courrier',
      marks: 'madame, monsieur, objet, veuillez agréer, cordialement, salutations',
    },
    other: {
      titles: 'devis, reçu, quittance, attestation, certificat, communiqué de presse, bulletin de paie',
      marks: "bon pour accord, valable jusqu'au",
    },
  },
  page: 'page, feuillet, folio',
  of: 'sur, de',
  number: 'numéro, n, no, num, référence, réf, de',
  dated: 'du',
  openings: [
    'date, émise le, fait le',
    'client, facturer à, facturé à, adresse de facturation, destinataire, acheteur',
    'livrer à, adresse de livraison',
    'fournisseur, vendeur, émetteur',
    'madame, monsieur, objet',
    'les soussignés',
  ],
  totals: 'total ttc, net à payer, montant ttc, total à payer, reste à payer, nouveau solde',
  farewells: 'veuillez agréer, cordialement, salutations, merci, lu et approuvé, fait à',
  continued: 'suite, à suivre, à reporter, tsvp, page suivante',
  blank: 'page blanche, laissée vide, laissée blanche, laissée en blanc',
  separator: 'page de séparation, feuille de séparation, séparateur de documents',
  bareSeparator: 'séparateur, intercalaire',
  noticePadding:
    'cette, ceci, est, a été, un, une, page, feuille, de, document, documents, lot, intentionnellement, volontairement, ne pas, retirer',
};
