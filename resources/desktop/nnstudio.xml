<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-nnstudio-project">
    <comment>nnstudio project</comment>
    <comment xml:lang="zh_CN">nnstudio 项目</comment>
    <comment xml:lang="zh_TW">nnstudio 專案</comment>
    <icon name="nnstudio"/>
    <glob pattern="*.nns"/>
  </mime-type>
</mime-info>
