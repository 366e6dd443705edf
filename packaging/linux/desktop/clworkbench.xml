<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-clworkbench-experiment">
    <comment>CL Workbench experiment</comment>
    <comment xml:lang="ja">CL Workbench の実験</comment>
    <comment xml:lang="ru">Эксперимент CL Workbench</comment>
    <sub-class-of type="text/plain"/>
    <icon name="clworkbench"/>
    <glob pattern="*.clwb"/>
  </mime-type>
</mime-info>
