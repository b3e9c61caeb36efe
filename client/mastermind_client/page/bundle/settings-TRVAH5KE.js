import{a as p,c as g}from"./chunk-CZQKA4VE.js";import{C as u,e as n,g as c,l}from"./chunk-YTMG2MSN.js";async function N(t){let s=await p();if(s===null||t.view===null){t.notify(u);return}let e=new g(s,()=>t.app.redraw(),t.view),a=JSON.stringify(e.rules),f="",w=()=>{var o;let i=((o=t.view)==null?void 0:o.settings_table.filter(({changeable:d})=>!d))??[];if(i.length===0)return e.draw(s.fields);let r=s.fields.filter(({key:d})=>!i.some($=>$.key===d));return n`${e.drawFields(r)}${h(i)}`},m=async i=>{i.preventDefault();let r=await t.connection.request({type:"configure",rules:JSON.stringify(e.rules)===a?void 0:e.rules,settings:e.settings});r?(f=r.message,t.app.redraw()):t.show(null)};t.show({title:l.tr("Rules and settings"),draw:()=>n`
<form class="stack" @submit=${m}>
${w()}
<div class="form-foot">
${f?n`<p class="bad" role="alert">${f}</p>`:c}
<button class="primary">${l.trc("a button","Save")}</button>
</div>
</form>`})}function h(t){let s=t.map(({label:e,text:a})=>n`<dt>${e}</dt><dd>${a}</dd>`);return n`
<h3>${l.tr("Fixed during play")}</h3>
<dl class="fixed-settings">${s}</dl>`}export{N as showSettings};
