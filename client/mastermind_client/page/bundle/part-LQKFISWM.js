import{a as D}from"./chunk-O7LL7S5U.js";import{b as A}from"./chunk-3O7ZIAKU.js";import"./chunk-O4MXZIHS.js";import"./chunk-XTOR3GQE.js";import{a as F}from"./chunk-KDYWSOIL.js";import{a as R,b as O,c as x,d as B,e as E,h as T,j as h}from"./chunk-AMJCUDM2.js";import{I as _,O as S,P as g,e as a,g as l,l as v,m as C}from"./chunk-GSPBV3IH.js";var w=["not_member","not_leader","unknown_club","unknown_page","bad_card","bad_message"];function $(o,n){let e=setInterval(()=>{let{reply:t,refusal:r}=o;(t?n(t):r!==null&&!w.includes(r.code))&&document.visibilityState==="visible"&&o.refreshQuietly()},3e3);return()=>clearInterval(e)}function N(o,n,e){let{new_room:t,new_homework:r,new_members:i,buttons:c=[]}=e,m=t?P(o,n,t):[];return r&&m.push(u(o,"Set homework","primary",s=>s.setHomework(o,n,r))),i&&m.push(u(o,"Add members","",s=>s.addMembers(o,n))),m.push(...c.map(s=>k(o,s))),m.length>0?a`<div class="buttons">${m}</div>`:l}function k(o,n,e){let{label:t,warning:r,command:i}=n;return a`
<button class="${r?"danger":""} ${e===void 0?"":"small"}"
aria-label=${e?`${t}: ${e}`:l} data-subject=${JSON.stringify(i)}
@click=${()=>L(o,c=>c.press(o,n))}>${t}</button>`}function P(o,n,{name:e,teams:t}){let r=c=>m=>m.openRoomAtOnce(o,n,e,c),i=u(o,`Open a room for the ${t} teams`,"",r({mode:"teams",teams:t}));return[u(o,"Open a room","primary",r({})),...t>0?[i]:[],u(o,"Choose the rules first","",c=>c.chooseRoom(o,n,e))]}function u(o,n,e,t){return a`<button class=${e} data-subject=${n} @click=${()=>L(o,t)}>${n}</button>`}var y=null;async function L(o,n){y=n;let e=await o.app.part("club-forms");y===n&&!o.isClosed&&(y=null,n(e))}function H(o,n,{headings:e,rows:t}){let r=e.map(c=>c?a`<th scope="col">${c}</th>`:a`<td></td>`),i=t.map(([c,...m])=>a`
<tr>
<th scope="row">${M(o,c)}</th>
${m.map(s=>a`<td>${M(o,s)}</td>`)}
</tr>`);return a`
<div class="club-grid" role="group" aria-label=${n} tabindex="0" .style=${`--columns: ${e.length}`}>
<table>
<thead><tr>${r}</tr></thead>
<tbody>${i}</tbody>
</table>
</div>`}function M(o,{text:n,path:e,tone:t="plain",button:r}){if(r)return k(o,r,n);let i=a`<bdi class=${t}>${n}</bdi>`;return e&&n?a`<a href=${e} data-subject=${e}>${i}</a>`:i}var W=8;function b(o,n){return n.sections.map(e=>J(o,n,e))}function J(o,{club:n,title:e},t){var p,f;let{title:r,lines:i=[],charts:c=[],notes:m=[]}=t,s=r||e,d=(((p=t.grid)==null?void 0:p.headings.length)??0)>W;return a`
<div class="card ${d?"wide":""}">
${r?a`<h2><bdi>${r}</bdi></h2>`:l}
${i.map(E)}
${(f=t.links)!=null&&f.length?F(t.links):l}
${c.length>0?a`<div class="charts">${c.map(D)}</div>`:l}
${t.grid?H(o,s,t.grid):l}
${t.standings?j(s,t.standings):l}
${t.round?A(o,t.round):l}
${m.map(I=>a`<p class="help">${I}</p>`)}
${N(o,n,t)}
</div>`}function j(o,{headings:n,rows:e,caption:t}){return a`${T(o,n,e)}${t?a`<p class="help">${t}</p>`:l}`}async function q(o,n,e){let t=new v("class-list"),r=()=>{let{reply:m,refusal:s,asker:d}=i,p=a`<p class=${s?"bad":"muted"}>${(s==null?void 0:s.message)??"Looking…"}</p>`,f=a`
<div class="sheet-body club">
${C(d.connection)}
${m?b(i,m):p}
<div class="said" role="status">${B(i)}</div>
</div>`;t.show("Class list",f)},i=new h(o,()=>({type:"show_club",club:n,page:`rooms/${e}`}),{changesOften:!0,redraw:r}),c=$(i,()=>!0);r(),await t.closed,c(),i.close()}function Q(o,n,e){let t=new h(o,()=>({type:"show_club",club:n,page:e}),{changesOften:!0,afterCardChange:location.pathname}),r=R(t,{up:{label:"Front page",path:"/"},nav:({up:s,member:d})=>[O(s),d?S(()=>o.giveWayTo("/")):x(t)],title:s=>(s==null?void 0:s.title)??"A club",draw:s=>U(t,s),withoutCard:g(),whyCard:"This page is for the members and leaders of a club. Your card lets you in.",wayOn:s=>z(t,s,e?`/club/${n}`:"")}),i=$(t,s=>s.changes_often),c=()=>document.querySelectorAll("dialog").forEach(s=>s.close()),m=!1;return{draw:r.draw,settle(){var s;(s=r.settle)==null||s.call(r),m&&t.asker.card===void 0&&c(),m=t.reply!==null},close(){i(),c(),r.close()}}}function U(o,n){let{card:e}=o.asker,t=!n.member,r=a`<p class="aside"><button class="small" @click=${()=>print()}>Print this page</button></p>`;return a`
<div class="club stack">
${t?l:a`<p class="muted">Hello, <bdi translate="no">${n.member}</bdi></p>`}
${n.tabs.length>0?Y(n.tabs):l}
${e&&t?_(e,()=>o.showCard("mine"),{isLeader:t}):l}
${b(o,n)}
${t?r:l}
</div>`}function Y(o){let n=o.map(({label:e,path:t,is_main:r})=>a`<a class="button" href=${t} aria-current=${r?"page":l}>${e}</a>`);return a`<nav class="tabs" aria-label="The club's pages">${n}</nav>`}function z(o,{code:n},e){if(!w.includes(n))return null;let t=e&&["not_leader","unknown_page"].includes(n);return a`
${g()}
<div class="buttons">
${t?a`<a class="button primary" href=${e}>Club page</a>`:l}
<button class=${t?"":"primary"} @click=${()=>o.showCard("type")}>I have a card</button>
<a class="button" href="/">Front page</a>
</div>`}export{Q as openClubPage,q as showClassList};
