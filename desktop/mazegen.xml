<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mazegen">
    <comment>Maze</comment>
    <comment xml:lang="es">Laberinto</comment>
    <comment xml:lang="fr">Labyrinthe</comment>
    <sub-class-of type="text/plain"/>
    <icon name="mazegen"/>
    <glob pattern="*.maze"/>
    <magic>
      <match type="string" offset="0" value="mazegen 1"/>
      <match type="string" offset="0" value="mazegen 2"/>
    </magic>
  </mime-type>
</mime-info>
