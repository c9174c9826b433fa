<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-map4x">
    <comment>4X map</comment>
    <sub-class-of type="text/plain"/>
    <icon name="map4x"/>
    <glob pattern="*.map4x"/>
  </mime-type>
</mime-info>
