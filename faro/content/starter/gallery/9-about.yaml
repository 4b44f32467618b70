# A panel of your own. Panels come in the order of their files' names, and eight are shipped.
# A text may be given once, or for each language. To put the panel away, delete this file.

title:
  en: About this exhibit
  es: Sobre esta instalación
  fr: À propos de cette borne
  de: Über diese Station

picture: crew          # or a photograph beside this file, as in: our-table.jpg

description:           # of the picture, for visitors who are listening
  en: An engraving of a faro table and its crew.
  es: Grabado de una mesa de faro y su personal.
  fr: Gravure d’une table de faro et de son équipe.
  de: Stich eines Farotischs mit seiner Mannschaft.

text:                  # up to 70 words
  en: This screen deals faro as the saloons of the American West did. All the money is play money.
  es: Aquí se juega al faro como en las cantinas del Oeste americano. Todo el dinero es de juguete.
  fr: On joue ici au faro comme dans les saloons de l’Ouest américain. Tout l’argent est fictif.
  de: Hier wird Faro gespielt wie in den Saloons des amerikanischen Westens. Es gibt nur Spielgeld.

source: The museum
