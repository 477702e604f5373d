<?xml version="1.0" encoding="UTF-8"?>
<tileset name="things" tilewidth="16" tileheight="16" tilecount="2" columns="0" objectalignment="center" tilerendersize="grid" fillmode="preserve-aspect-fit">
 <tileoffset x="2" y="-3"/>
 <tile id="0" type="crate">
  <properties>
   <property name="collides" type="bool" value="true"/>
   <property name="loot" type="class" propertytype="Loot"><properties><property name="gold" type="int" value="3"/></properties></property>
  </properties>
  <image source="t.png" width="32" height="32" trans="ff00ff"/>
  <animation><frame tileid="0" duration="100"/><frame tileid="3" duration="50"/></animation>
 </tile>
 <tile id="3" x="4" y="4" width="16" height="16">
  <image source="t.png" width="32" height="32"/>
  <objectgroup>
   <object id="1" x="1" y="1" rotation="30"><polygon points="0,0 8,0 4,7"/></object>
   <object id="2" x="2" y="2" width="5" height="8"><ellipse/></object>
  </objectgroup>
 </tile>
</tileset>
